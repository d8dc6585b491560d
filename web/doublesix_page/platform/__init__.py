"""What the browser and the worker provide."""
