"""What is kept in this browser: documents, their defaults, and backups."""
