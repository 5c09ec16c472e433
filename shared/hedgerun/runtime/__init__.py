"""What every service needs: settings, the store, identity, HTTP, metrics and logs."""
