"""Friends' tables: any game, from one code, for as many matches as the group likes."""
