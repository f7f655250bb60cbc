#version 330
// ground.frag for liquids. Where the mask is dry, it gives the same pixels.

uniform sampler2D canvas;
uniform sampler2D light_map;
uniform sampler2D mask;
uniform sampler2D waves;
uniform vec2 ripple;  // the furthest that the canvas is bent
uniform vec4 look;    // swell, glint, foam and glow
uniform vec3 highlight;
uniform float lap;    // from -1 to 1, as the water comes and goes

noperspective in vec2 uv;
noperspective in vec2 light_uv;
noperspective in vec4 waves_uv;

out vec4 pixel;

const float BRIGHTEST = 2.0;
const vec3 LUMA = vec3(0.30, 0.59, 0.11);

void main() {
    vec2 masked = texture(mask, uv).rg;
    float depth = masked.y / max(masked.x, 0.01);  // the shore is at a half
    float wet = masked.x * clamp(6.0 * depth - 2.9, 0.0, 1.0);
    // Its slope across, its slope down, and its height.
    vec3 wave = texture(waves, waves_uv.xy).rgb + texture(waves, waves_uv.zw).rgb - 1.0;

    vec4 texel = texture(canvas, uv + wave.xy * ripple * wet);
    vec4 light = texture(light_map, light_uv) * BRIGHTEST;
    float glint = clamp(4.5 * wave.y + 1.2 * wave.z - 1.15, 0.0, 1.0) + 0.3 * max(wave.y, 0.0);
    float foam = max(1.0 - 8.0 * abs(depth + 0.25 * wave.z - 0.66 - 0.08 * lap), 0.0);
    foam *= clamp(0.5 + 2.5 * wave.x + wave.y, 0.0, 1.0) * min(12.0 - 12.0 * depth, 1.0);
    vec3 color = texel.rgb * (1.0 + 2.5 * look.x * wet * wave.z);
    color += highlight * (texel.a * wet * (look.y * glint + look.z * foam));

    light = mix(light, max(light, 1.0), look.w * wet);
    pixel = vec4(mix(vec3(dot(color, LUMA)), color, light.a) * light.rgb, texel.a);
}
