// What drops.vert and mist.vert share. It goes in after their first line.

uniform vec4 view;  // left, top, width and height in map pixels
uniform float seconds;
uniform vec4 color;
uniform sampler2D light_map;
uniform mat3 to_light_map;
uniform sampler2D shelter;
uniform mat3 to_shelter;
uniform vec2 room;  // in map pixels: how far an open room's floor is lifted, and a tile's height

const float BRIGHTEST = 2.0;

vec4 position_of(vec2 point) {
    vec2 on_screen = (point - view.xy) / view.zw;
    return vec4(on_screen.x * 2.0 - 1.0, 1.0 - on_screen.y * 2.0, 0.0, 1.0);
}

vec3 light_at(vec2 point) {
    return textureLod(light_map, (to_light_map * vec3(point, 1.0)).xy, 0.0).rgb * BRIGHTEST;
}

// 0 where the screen shows the floor or the walls of a room whose roof has faded, and else 1.
float outdoors(vec2 point) {
    float sheltered = 0.0;
    for (int height = 0; height < 3; height++) {
        vec2 below = point + vec2(0.0, room.x + 0.75 * room.y * float(height));
        sheltered = max(sheltered, textureLod(shelter, (to_shelter * vec3(below, 1.0)).xy, 0.0).r);
    }
    return 1.0 - sheltered;
}
