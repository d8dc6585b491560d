"""The table of Mexican Train. Imported only once such a table is dealt."""
