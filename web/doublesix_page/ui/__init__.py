"""Markup, widgets, dialogs, and the router in which screens meet."""
