"""Every sentence that Python shows, so that a translation has one place to go."""
