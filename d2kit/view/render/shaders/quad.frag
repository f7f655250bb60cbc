#version 330
// Software OpenGL pays for every instruction here on every pixel: keep the work in quad.vert.

uniform sampler2DArray pages;

noperspective in vec2 uv;
flat in float page;
noperspective in vec2 from_cutout;
flat in float fade;
noperspective in vec4 color;
noperspective in float saturation;
flat in vec4 added;

out vec4 pixel;

const float FAINT = 0.6;  // a shadow baked into a picture is fainter, and gets nothing added
const vec3 LUMA = vec3(0.30, 0.59, 0.11);

void main() {
    vec4 texel = texture(pages, vec3(uv, page));
    vec3 graded = mix(vec3(dot(texel.rgb, LUMA)), texel.rgb, saturation);
    pixel = vec4(graded, texel.a) * color;
    pixel += added * max(texel.a - FAINT, 0.0);
    pixel *= 1.0 - fade * clamp(2.0 - 2.0 * dot(from_cutout, from_cutout), 0.0, 1.0);
}
