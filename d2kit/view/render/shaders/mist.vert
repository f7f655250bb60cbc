#version 330
// One instance is one row of a mesh over the view. All the work is here, and none in mist.frag.

uniform vec3 mesh;      // its left and top, and the side of a cell, in map pixels
uniform vec2 tile;      // the map pixels to a tile across the screen, and down it
uniform vec3 clearing;  // its centre in map pixels, and its radius in tiles
uniform float wind;     // tiles a second
uniform sampler2D clouds;

noperspective out vec4 paint;

const float THINNEST = 0.3;  // the share that is left at the middle of the clearing
const float GREYING = 0.4;
const vec3 LUMA = vec3(0.30, 0.59, 0.11);

float cloud(vec2 place, vec2 size) {
    return textureLod(clouds, place / size, 0.0).b - 0.5;
}

void main() {
    vec2 point = mesh.xy + mesh.z * vec2(gl_VertexID >> 1, gl_InstanceID + (gl_VertexID & 1));
    gl_Position = position_of(point);
    vec2 place = point / tile;
    float banks = cloud(place - vec2(wind * 0.7, 0.08) * seconds, vec2(90.0, 70.0));
    float wisps = cloud(place - vec2(wind * 1.3, abs(wind) * 0.3) * seconds, vec2(44.0, 36.0));
    float density = clamp(0.62 + 1.3 * banks + 0.7 * wisps, 0.0, 1.0);
    float away = smoothstep(0.15, 1.0, length(place - clearing.xy / tile) / clearing.z);
    density *= mix(THINNEST, 1.0, away) * outdoors(point);
    // Mist scatters light, so it shows no sharp shadows.
    vec2 aside = vec2(0.5, -0.5) * mesh.z;
    vec3 light = light_at(point + aside.xx) + light_at(point + aside.yy);
    light += light_at(point + aside.xy) + light_at(point + aside.yx);
    light = mix(light / 4.0, vec3(dot(light, LUMA)) / 4.0, GREYING);
    paint = vec4(color.rgb * min(light, 1.0), 1.0) * color.a * density;
}
