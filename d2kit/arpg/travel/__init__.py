"""Town portals, waypoints and the travel map."""
