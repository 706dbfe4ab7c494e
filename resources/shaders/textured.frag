#version 330 core

uniform sampler2D image;

in vec2 texel;
in vec4 color;

out vec4 result;

void main() {
    result = texture(image, texel) * color;
}
