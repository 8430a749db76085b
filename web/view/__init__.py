"""From the state of play to the DOM, and from DOM events to commands."""
