"""What every extension uses: the context, the router, components, delivery and Discord's errors."""
