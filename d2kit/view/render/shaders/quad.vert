#version 330
// One instance is one quad; see quads.py. Instances arrive sorted from back to front.

uniform vec4 view;          // left, top, width and height in map pixels
uniform float page_side;
uniform sampler2D light_map;
uniform mat3 to_light_map;
uniform float top_light;    // lamps stand low, so by night the tops of things are dimmer
uniform vec3 own_light;     // what lights the things that glow
uniform vec4 cutout;       // its centre, the depth from which it applies, and 1 / its radius
uniform float cutout_strength;

in vec2 corner;
in vec4 sides;
in vec4 texels;
in vec4 feet;
in vec4 page_rise_setback_depth;
in vec4 tint;
in vec4 flash;
in vec4 glow_additive_fades;
in uvec2 on_page;

noperspective out vec2 uv;
flat out float page;
noperspective out vec2 from_cutout;
flat out float fade;
noperspective out vec4 color;
noperspective out float saturation;
flat out vec4 added;

const float BRIGHTEST = 2.0;
const float FAINT = 0.6;  // as in quad.frag
const float BOUNCED = 0.45;    // how much of the light behind a thing reaches its face
const float OVEREXPOSURE_CUT = 0.6;
const vec4 CORPSE = vec4(0.56, 0.54, 0.54, 0.4);  // multiplies its light and its saturation
// Where a pixel's centre falls between two texels, take the one that Tiled takes.
const float TIE_BREAK = 1.0 / 128.0;

vec4 light_at(vec2 point) {
    return textureLod(light_map, (to_light_map * vec3(point, 1.0)).xy, 0.0);
}

void main() {
    vec2 share = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    vec2 point = corner + share.x * sides.xy + share.y * sides.zw;
    vec2 on_screen = (point - view.xy) / view.zw;
    gl_Position = vec4(on_screen.x * 2.0 - 1.0, 1.0 - on_screen.y * 2.0, 0.0, 1.0);

    uv = (vec2(on_page) + texels.xy + share * texels.zw - TIE_BREAK) / page_side;
    page = page_rise_setback_depth.x;
    from_cutout = (point - cutout.xy) * cutout.w;
    // What lies on the floor hides nobody, and fades as a corpse does instead.
    float drained = glow_additive_fades.w == 0.0 ? glow_additive_fades.z : 0.0;
    float fades = glow_additive_fades.z - drained;
    fade = page_rise_setback_depth.w > cutout.z ? fades * cutout_strength : 0.0;

    vec2 foot = mix(feet.xy, feet.zw, share.x);
    float rise = page_rise_setback_depth.y;
    float height = rise > 0.0 ? clamp((foot.y - point.y) / rise, 0.0, 1.0) : 0.0;
    vec4 front = light_at(foot);
    vec4 high = max(front, light_at(foot - vec2(0.0, page_rise_setback_depth.z)));
    vec4 low = mix(front, high, BOUNCED);
    vec4 light = mix(low, vec4(high.rgb * top_light, high.a), height) * BRIGHTEST;
    // Lamps stand beside things rather than over them: what is upright burns out less than the floor.
    float excess = max(max(light.r, max(light.g, light.b)) - 1.0, 0.0);
    light.rgb /= 1.0 + OVEREXPOSURE_CUT * excess;
    light = mix(light, vec4(own_light, 1.0), glow_additive_fades.x);
    light *= mix(vec4(1.0), CORPSE, drained);

    color = vec4(tint.rgb * light.rgb, 1.0 - glow_additive_fades.y) * tint.a;
    saturation = light.a;
    added = flash * tint.a / (1.0 - FAINT);
}
