#version 330

uniform sampler2D frame;
uniform float exponent;

out vec4 pixel;

void main() {
    vec3 color = texelFetch(frame, ivec2(gl_FragCoord.xy), 0).rgb;
    pixel = vec4(pow(color, vec3(exponent)), 1.0);
}
