#version 330 core

uniform vec4 view;  // left, top, width and height, in pixels

in vec2 corner;
in vec4 sides;   // the top edge, then the left edge
in vec4 texels;  // x, y, width and height, as fractions of the texture
in vec4 tint;

noperspective out vec2 place;
flat out vec4 color;

void main() {
    vec2 along = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    vec2 pixel = corner + along.x * sides.xy + along.y * sides.zw;
    gl_Position = vec4(((pixel - view.xy) / view.zw * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
    place = texels.xy + along * texels.zw;
    color = vec4(tint.rgb * tint.a, tint.a);
}
