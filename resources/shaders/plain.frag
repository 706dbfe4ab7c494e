#version 330 core

// x is the distance from a line's middle. The line is solid up to y and fades over one more pixel. Fills pass (0, 0).
in vec2 texel;
in vec4 color;

out vec4 result;

void main() {
    result = color * clamp(texel.y + 1.0 - abs(texel.x), 0.0, 1.0);
}
