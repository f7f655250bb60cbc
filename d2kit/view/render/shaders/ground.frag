#version 330

uniform sampler2D canvas;
uniform sampler2D light_map;

noperspective in vec2 uv;
noperspective in vec2 light_uv;

out vec4 pixel;

const float BRIGHTEST = 2.0;
const vec3 LUMA = vec3(0.30, 0.59, 0.11);

void main() {
    vec4 texel = texture(canvas, uv);
    vec4 light = texture(light_map, light_uv) * BRIGHTEST;
    vec3 graded = mix(vec3(dot(texel.rgb, LUMA)), texel.rgb, light.a);
    pixel = vec4(graded * light.rgb, texel.a);
}
