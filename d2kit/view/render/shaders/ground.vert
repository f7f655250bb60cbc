#version 330
// One instance is one box of ground that no wall hides.

uniform vec4 view;       // left, top, width and height in map pixels
uniform vec4 in_canvas;  // the same on the ground's canvas, which wraps round
uniform mat3 to_light_map;

in vec4 box;  // left, top, right and bottom in map pixels

noperspective out vec2 uv;
noperspective out vec2 light_uv;

void main() {
    vec2 point = mix(box.xy, box.zw, vec2(gl_VertexID & 1, gl_VertexID >> 1));
    vec2 on_screen = (point - view.xy) / view.zw;
    gl_Position = vec4(on_screen.x * 2.0 - 1.0, 1.0 - on_screen.y * 2.0, 0.0, 1.0);
    uv = in_canvas.xy + on_screen * in_canvas.zw;
    light_uv = (to_light_map * vec3(point, 1.0)).xy;
}
