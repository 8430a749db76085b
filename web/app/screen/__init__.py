"""From the state of play to a `Scene`, which the view writes into the page."""
