#version 330 core

uniform sampler2D pictures;

noperspective in vec2 place;
flat in vec4 color;

out vec4 fragment;

void main() {
    fragment = texture(pictures, place) * color;
}
