"""A hub and its trains. Imported only where trains are shown."""
