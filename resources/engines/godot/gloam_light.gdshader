// Written by Gloam: one cell of the lightmap. With LAYERS defined, this adds the cell's layers up as linear values.
// Without, it multiplies the picture by that sum.
shader_type canvas_item;

vec3 decoded(vec3 v) {
	return mix(v / 12.92, pow((v + 0.055) / 1.055, vec3(2.4)), step(0.04045, v));
}

vec3 encoded(vec3 v) {
	return mix(v * 12.92, 1.055 * pow(min(v, 1.0), vec3(1.0 / 2.4)) - 0.055, step(0.0031308, v));
}

#ifdef LAYERS

uniform sampler2DArray layers : filter_nearest;
uniform int count;
// Each is a layer's gain in red, green and blue, and its range.
uniform vec4 gains[LAYERS];
uniform vec3 ambient;

void fragment() {
	vec3 sum = ambient;
	for (int i = 0; i < count; i++) {
		if (gains[i].rgb != vec3(0.0)) {
			sum += gains[i].rgb * decoded(textureLod(layers, vec3(UV, float(i)), 0.0).rgb * gains[i].a);
		}
	}
	COLOR = vec4(encoded(sum), 1.0);
}

#else

render_mode blend_mul;

// Live lights shine on the lightmap itself, and so light up baked darkness. Godot adds encoded values, so each gives
// what it would add as a linear one. Their colours and textures hold square roots, which 8 bits keep well.
void light() {
	LIGHT = vec4(encoded(decoded(COLOR.rgb) + LIGHT_COLOR.rgb * LIGHT_COLOR.rgb * LIGHT_ENERGY) - COLOR.rgb, 1.0);
}

#endif
