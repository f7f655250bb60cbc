#version 330
// The whole view, as far away as can be.

uniform vec4 view;       // left, top, width and height in map pixels
uniform vec4 in_canvas;  // the same on the ground's canvas, which wraps round
uniform mat3 to_light_map;

out vec2 uv;
out vec2 light_uv;

const float FARTHEST = 0.999999;

void main() {
    vec2 share = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = vec4(share.x * 2.0 - 1.0, 1.0 - share.y * 2.0, FARTHEST, 1.0);
    uv = in_canvas.xy + share * in_canvas.zw;
    light_uv = (to_light_map * vec3(view.xy + share * view.zw, 1.0)).xy;
}
