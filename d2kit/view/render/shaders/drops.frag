#version 330

noperspective in vec2 from_middle;
flat in vec4 paint;
flat in vec2 ring;

out vec4 pixel;

void main() {
    pixel = paint * max(1.0 - abs(dot(from_middle, from_middle) - ring.x) * ring.y, 0.0);
}
