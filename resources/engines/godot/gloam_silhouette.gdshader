// Written by Gloam: all that is not dark becomes a black shape with a grey rim.
shader_type canvas_item;
render_mode unshaded;

uniform sampler2D picture : hint_screen_texture, filter_nearest, repeat_disable;
// The threshold in thousandths of a level, the rim's grey, and the brightness.
uniform vec3 look;

varying vec2 place;

bool is_shape(vec3 rgb) {
	return dot(round(rgb * 255.0), vec3(299.0, 587.0, 114.0)) >= look.x;
}

void vertex() {
	place = VERTEX;
}

void fragment() {
	vec2 texel = SCREEN_PIXEL_SIZE * max(1.0, 1.0 / length(dFdx(place))); // One of the scene's pixels.
	bool is_inside = true;
	for (int y = -1; y <= 1; y++) {
		for (int x = -1; x <= 1; x++) {
			is_inside = is_inside && is_shape(textureLod(picture, SCREEN_UV + vec2(ivec2(x, y)) * texel, 0.0).rgb);
		}
	}
	vec3 own = textureLod(picture, SCREEN_UV, 0.0).rgb;
	COLOR = vec4((is_shape(own) ? vec3(is_inside ? 0.0 : look.y) : own) * look.z, 1.0);
}
