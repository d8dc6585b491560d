"""Tables with guests at them."""
