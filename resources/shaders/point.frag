#version 330 core

uniform sampler2D image;

in vec4 color;
out vec4 result;

void main() {
    result = texture(image, gl_PointCoord) * color;
}
