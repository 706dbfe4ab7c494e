#version 330 core

const int cells = 8;

uniform sampler2D image;
uniform vec2 stride;
uniform float reach; // In cells.

in vec2 texel;
in vec4 color;
out vec4 result;

// Along one axis, with a smooth bell that ends at its reach.
void main() {
    vec4 sum = vec4(0.0);
    float total = 0.0;
    for (int i = -cells; i <= cells; ++i) {
        float near = max(1.0 - abs(float(i)) / (reach + 0.5), 0.0);
        float weight = near * near * (3.0 - 2.0 * near);
        sum += weight * textureLod(image, texel + stride * float(i), 0.0);
        total += weight;
    }
    result = sum / total;
}
