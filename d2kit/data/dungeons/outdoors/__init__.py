"""The style `outdoors`: open country along a road."""
