"""The screens and their dialogs. None imports another: they meet in the router."""
