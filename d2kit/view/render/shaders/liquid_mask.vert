#version 330
// Paints the ground's quads as a mask of its liquids; see `mark_liquid` in liquids.py.

uniform vec4 view;
uniform float page_side;
uniform mat2 to_world;

in vec2 corner;
in vec4 sides;
in vec4 texels;
in vec4 feet;
in vec4 page_rise_setback_depth;
in vec4 tint;
in vec4 glow_additive_fades;
in uvec2 on_page;

noperspective out vec2 uv;
flat out vec3 page_opacity_liquid;
noperspective out vec2 in_cell;
flat out vec4 wet_corners;

const float TIE_BREAK = 1.0 / 128.0;  // as in quad.vert

void main() {
    vec2 share = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    vec2 point = corner + share.x * sides.xy + share.y * sides.zw;
    vec2 on_screen = (point - view.xy) / view.zw;
    gl_Position = vec4(on_screen.x * 2.0 - 1.0, 1.0 - on_screen.y * 2.0, 0.0, 1.0);
    uv = (vec2(on_page) + texels.xy + share * texels.zw - TIE_BREAK) / page_side;
    page_opacity_liquid = vec3(page_rise_setback_depth.x, tint.a, sign(glow_additive_fades.z));
    in_cell = to_world * (point - feet.xy) + 0.5;
    wet_corners = vec4(ivec4(page_rise_setback_depth.z) >> ivec4(0, 1, 2, 3) & 1);
}
