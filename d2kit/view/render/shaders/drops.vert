#version 330
// One triangle is one drop, flake or splash. They repeat across the map, a `field` apart.

uniform vec4 field;     // left, top, width and height: a little more than the view
uniform vec2 velocity;  // map pixels a second
uniform vec3 shape;     // width; the seconds of its streak, or a splash's flatness; sway
uniform float lands;    // 1 for splashes

noperspective out vec2 from_middle;
flat out vec4 paint;
flat out vec2 ring;  // the square of the radius at which it is most solid, and its sharpness

const float SPLASHES_A_SECOND = 2.8;
const vec2 ROUND_A_CIRCLE[3] = vec2[3](vec2(-1.73, 1.0), vec2(1.73, 1.0), vec2(0.0, -2.0));
const float TAU = 6.2831853;

vec4 random(int first, int second) {
    uvec4 bits = uvec4(0, 1, 2, 3) + uint(first) * 4u + uint(second) * 0x9E3779B9u;
    bits = (bits ^ bits >> 16) * 0x7FEB352Du;
    bits = (bits ^ bits >> 15) * 0x846CA68Bu;
    return vec4(bits >> 8) / 16777216.0;
}

void main() {
    int number = gl_VertexID / 3;
    from_middle = ROUND_A_CIRCLE[gl_VertexID % 3];
    vec4 luck = random(number, 0);
    float near = mix(0.6, 1.25, luck.z), opacity = color.a * mix(0.35, 1.0, luck.z);
    vec2 middle, reach;
    if (lands > 0.0) {
        float age = seconds * SPLASHES_A_SECOND + luck.w;
        middle = random(number, int(age) + 1).xy * field.zw;
        reach = from_middle * vec2(1.0, shape.y) * shape.x * near * sqrt(fract(age)) / 2.0;
        opacity *= 1.0 - fract(age);
        ring = vec2(0.65, 2.9);
    } else {
        float swing = seconds * (0.8 + 1.4 * luck.w) + TAU * luck.x * 7.0;
        middle = luck.xy * field.zw + velocity * near * seconds;
        middle += shape.z * vec2(sin(swing), 0.4 * cos(1.7 * swing));
        vec2 along = normalize(velocity);
        float width = shape.x * near, streak = width + length(velocity) * near * shape.y;
        reach = (from_middle.y * along * streak + from_middle.x * vec2(along.y, -along.x) * width);
        reach /= 2.0;
        ring = vec2(0.0, 1.0);
    }
    middle = field.xy + mod(middle - field.xy, field.zw);
    opacity *= outdoors(middle);
    vec3 light = light_at(middle + vec2(0.0, room.y * (1.0 - lands) * luck.w));
    paint = vec4(min(color.rgb * light, 1.0), 1.0) * opacity;
    gl_Position = position_of(middle + (opacity > 0.0 ? reach : vec2(0.0)));
}
