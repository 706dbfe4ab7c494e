#version 330 core

uniform float grain;
uniform float grainSize;
uniform float scanlines;
uniform float lineSpacing;
uniform int pattern;

in vec2 texel; // In the scene's pixels.
in vec4 color;
out vec4 result;

float hashed(int x, int y) {
    uint bits = uint(x) * 0x9e3779b1u + uint(y) * 0x7f4a7c15u + uint(pattern) * 0x2c1b3c6du;
    bits = (bits ^ (bits >> 15)) * 0x6659fd93u;
    bits = (bits ^ (bits >> 13)) * 0xd6e8feb9u;
    return float(int(bits >> 16)) / 65535.0;
}

void main() {
    ivec2 speck = ivec2(floor(texel / grainSize));
    float row = floor(texel.y);
    float line = floor((row + 0.5) / lineSpacing);
    bool isOnLine = row - line * lineSpacing < floor(lineSpacing / 2.0);
    float shade = scanlines * hashed(-1, int(line)) * 0.4 + (isOnLine ? scanlines * 0.6 : 0.0);
    // Grey noise over the picture, and black lines over both.
    result = vec4(vec3(hashed(speck.x, speck.y)), 1.0) * grain * (1.0 - shade) + vec4(0.0, 0.0, 0.0, shade);
}
