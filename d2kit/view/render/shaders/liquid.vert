#version 330
// ground.vert, with two layers of waves.

uniform vec4 view;
uniform vec4 in_canvas;
uniform mat3 to_light_map;
uniform vec4 near_waves;  // the scale and the offset that take map pixels to the noise
uniform vec4 far_waves;

in vec4 box;

noperspective out vec2 uv;
noperspective out vec2 light_uv;
noperspective out vec4 waves_uv;

void main() {
    vec2 point = mix(box.xy, box.zw, vec2(gl_VertexID & 1, gl_VertexID >> 1));
    vec2 on_screen = (point - view.xy) / view.zw;
    gl_Position = vec4(on_screen.x * 2.0 - 1.0, 1.0 - on_screen.y * 2.0, 0.0, 1.0);
    uv = in_canvas.xy + on_screen * in_canvas.zw;
    light_uv = (to_light_map * vec3(point, 1.0)).xy;
    waves_uv = point.xyxy * vec4(near_waves.xy, far_waves.xy) + vec4(near_waves.zw, far_waves.zw);
}
