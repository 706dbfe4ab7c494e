# Written by Gloam: live lights and casters, which are Godot's own lights and occluders.
extends RefCounted

const Shapes := preload("gloam_shapes.gd")
## Light mask 20. Live lights shine only on the lightmap, which then multiplies all that is under it.
const MASK := 1 << 19


class Lamp extends PointLight2D:
	const TEXTURE_RADIUS := 128
	static var _textures := {}

	var radius := 0.0:
		set(value):
			radius = value
			texture_scale = maxf(value, 0.01) / (TEXTURE_RADIUS - 1)
	## Linear, and may pass 1.
	var linear_color := Color.WHITE:
		set(value):
			linear_color = value
			energy = maxf(maxf(value.r, value.g), maxf(value.b, 1e-6))
			color = Color(sqrt(value.r / energy), sqrt(value.g / energy), sqrt(value.b / energy))
	var track := {}
	var _falloff: Array
	var _cone: Array

	func _init(falloff: Array, cone: Array) -> void:
		_falloff = falloff
		_cone = cone
		range_item_cull_mask = MASK
		shadow_item_cull_mask = MASK | 1  # The game's own occluders count too.
		shadow_enabled = true
		if not _textures.has(falloff + cone):
			var image := Image.create(2 * TEXTURE_RADIUS, 2 * TEXTURE_RADIUS, false, Image.FORMAT_RGB8)
			for y in image.get_height():
				for x in image.get_width():
					var place := (Vector2(x, y) + Vector2.ONE * (0.5 - TEXTURE_RADIUS)) / (TEXTURE_RADIUS - 1)
					var root := sqrt(strength_at(place)) + 0.5 / 255
					image.set_pixel(x, y, Color(root, root, root))
			_textures[falloff + cone] = ImageTexture.create_from_image(image)
		texture = _textures[falloff + cone]

	## `place` is from the light, in radii, with x the way it faces.
	func strength_at(place: Vector2) -> float:
		var u := 1 - place.length()
		if u <= 0:
			return 0
		var aside := absf(rad_to_deg(place.angle()))
		var within := smoothstep(0, 1, (_cone[1] + 0.1 - 2 * aside) / (_cone[1] - _cone[0] + 0.1))
		return within * (_falloff[0] + u * (_falloff[1] + u * (_falloff[2] + u * _falloff[3])))


class Caster extends Node2D:
	var sides: Array
	var bounds: Rect2
	var live := true
	var glass := false
	var track := {}
	## Lit all over, it casts its shadow from its far sides only.
	var lit := false:
		set(value):
			lit = value
			for ring in _rings:
				ring.cull_mode = ring.CULL_COUNTER_CLOCKWISE if lit else ring.CULL_DISABLED
	var _rings: Array[OccluderPolygon2D] = []

	func _init(rings: Array, is_glass: bool) -> void:
		sides = Shapes.sides_of(rings)
		glass = is_glass
		bounds = Rect2(sides[0][0], sides[0][1], 0, 0)
		for side: Array in sides:
			bounds = bounds.expand(Vector2(side[0], side[1]))
		for ring: Array in [] if glass else rings:
			var node := LightOccluder2D.new()
			node.occluder = OccluderPolygon2D.new()
			node.occluder.polygon = Shapes.points_of(ring)
			node.occluder_light_mask = MASK
			node.sdf_collision = false
			add_child(node)
			_rings.append(node.occluder)

	func contains(place: Vector2) -> bool:
		var own := transform.affine_inverse() * place
		return visible and bounds.has_point(own) and Shapes.contains(sides, own.x, own.y)

	func blocks(light: Vector2, place: Vector2) -> bool:
		var from := transform.affine_inverse() * light
		var to := transform.affine_inverse() * place
		if glass or not visible or not bounds.intersects(Rect2(from, to - from).abs(), true):
			return false
		for s: Array in sides:
			var is_far := Shapes.cross(s[2] - s[0], s[3] - s[1], from.x - s[0], from.y - s[1]) > 0
			if (is_far or not lit) and Shapes.side_contact(s, from.x, from.y, to.x, to.y) <= 1:
				return true
		return false
