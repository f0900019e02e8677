"""From the keyboard to buttons and menu commands."""
