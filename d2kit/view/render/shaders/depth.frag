#version 330
// Marks the pixels that a quad covers wholly, so that nothing behind them is shaded.

uniform sampler2DArray pages;

in vec2 uv;
flat in float page;
in vec2 from_opening;
flat in float fade;

void main() {
    bool faded = fade > 0.0 && dot(from_opening, from_opening) < 1.0;
    if (faded || texture(pages, vec3(uv, page)).a < 0.99) discard;
}
