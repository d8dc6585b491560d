"""The review of finished rounds."""
