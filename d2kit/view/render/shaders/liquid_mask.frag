#version 330
// Red is how much of a liquid's tile shows. Green is that, times the share of its wet corners.

uniform sampler2DArray pages;

noperspective in vec2 uv;
flat in vec3 page_opacity_liquid;
noperspective in vec2 in_cell;
flat in vec4 wet_corners;

out vec4 pixel;

void main() {
    vec2 place = clamp(in_cell, 0.0, 1.0);
    vec2 sides = mix(wet_corners.xw, wet_corners.yz, place.x);
    float opacity = texture(pages, vec3(uv, page_opacity_liquid.x)).a * page_opacity_liquid.y;
    pixel = vec4(vec2(1.0, mix(sides.x, sides.y, place.y)) * page_opacity_liquid.z, 0.0, 1.0);
    pixel *= opacity;
}
