// Written by Gloam: one cell of the lightmap. Its layers add up as linear values, and then multiply the picture.
shader_type canvas_item;
render_mode blend_mul;

uniform sampler2DArray layers : filter_linear, repeat_disable;
uniform int count;
// The runtime sets this size. Each is a layer's gain in red, green and blue, and its range.
uniform vec4 gains[1];
uniform vec3 ambient;
uniform float padding;

varying vec2 texel;

vec3 decoded(vec3 v) {
	return mix(v / 12.92, pow((v + 0.055) / 1.055, vec3(2.4)), step(0.04045, v));
}

vec3 encoded(vec3 v) {
	return mix(v * 12.92, 1.055 * pow(min(v, 1.0), vec3(1.0 / 2.4)) - 0.055, step(0.0031308, v));
}

void vertex() {
	texel = VERTEX + padding;
}

void fragment() {
	vec2 uv = texel / vec2(textureSize(layers, 0).xy);
	vec3 sum = ambient;
	for (int i = 0; i < count; i++) {
		sum += gains[i].rgb * decoded(textureLod(layers, vec3(uv, float(i)), 0.0).rgb * gains[i].a);
	}
	COLOR = vec4(encoded(sum), 1.0);
}

// Live lights shine on the lightmap itself, and so light up baked darkness. Godot adds encoded values, so each gives
// what it would add as a linear one. Their colours and textures hold square roots, which 8 bits keep well.
void light() {
	LIGHT = vec4(encoded(decoded(COLOR.rgb) + LIGHT_COLOR.rgb * LIGHT_COLOR.rgb * LIGHT_ENERGY) - COLOR.rgb, 1.0);
}
