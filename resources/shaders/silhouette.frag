#version 330 core

uniform sampler2D image;
uniform vec4 readable;
uniform float threshold; // In thousandths of a level, so that the test is in whole numbers.
uniform float rim;
uniform float brightness;

in vec2 texel;
in vec4 color;
out vec4 result;

vec3 at(int x, int y) {
    return textureLod(image, clamp(texel + vec2(x, y) / vec2(textureSize(image, 0)), readable.xy, readable.zw), 0.0).rgb;
}

bool isShape(vec3 rgb) {
    return dot(round(rgb * 255.0), vec3(299.0, 587.0, 114.0)) >= threshold;
}

void main() {
    bool isInside = true;
    for (int y = -1; y <= 1; ++y)
        for (int x = -1; x <= 1; ++x)
            isInside = isInside && isShape(at(x, y));
    vec3 own = at(0, 0);
    result = vec4((isShape(own) ? vec3(isInside ? 0.0 : rim) : own) * brightness, 1.0);
}
