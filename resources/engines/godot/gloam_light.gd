# Written by Gloam: the lightmap, and the lights and occluders of Godot's own that are live.
extends RefCounted

const Shapes := preload("gloam_shapes.gd")
const SHADER := preload("gloam_light.gdshader")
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
		var within := smoothstep(0, 1, (_cone[1] + 0.1 - 2 * absf(rad_to_deg(place.angle()))) / (_cone[1] - _cone[0] + 0.1))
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
			for ring: LightOccluder2D in get_children():
				ring.occluder.cull_mode = OccluderPolygon2D.CULL_COUNTER_CLOCKWISE if lit else OccluderPolygon2D.CULL_DISABLED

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


var node := Node2D.new()
## Set when a layer's level or the ambient light changes.
var is_stale := true

var _scene: Node2D
var _map: Dictionary
## By column, row and pass (0 for light, 1 for haze), each with its layers, their images and a material.
var _cells := {}


func _init(scene: Node2D) -> void:
	_scene = scene
	_map = scene.data.lightmap
	node.position = Vector2(scene.data.x, scene.data.y)
	node.scale = Vector2.ONE / _map.scale
	for row in ceili(_map.height / _map.chunk):
		for column in ceili(_map.width / _map.chunk):
			_cell(Vector3i(column, row, 0))
	var most := 1
	for layer: Dictionary in scene.data.layers:
		layer.level = 1.0
		for chunk: Dictionary in layer.chunks:
			var cell := _cell(Vector3i(chunk.column, chunk.row, int(layer["pass"] == "haze")))
			cell.layers.append(layer)
			cell.images.append(scene.image(chunk.file).get_image())
			cell.varies = cell.varies or layer.has("gain")
			most = maxi(most, cell.layers.size())

	var shaders := [Shader.new(), Shader.new()]
	var code := SHADER.code.replace("gains[1]", "gains[%d]" % most)
	shaders[0].code = code if _map.smooth else code.replace("filter_linear", "filter_nearest")
	shaders[1].code = shaders[0].code.replace("blend_mul", "blend_add, unshaded")
	for key: Vector3i in _cells:
		_add_cell(key, shaders[key.z])


func _cell(key: Vector3i) -> Dictionary:
	if not _cells.has(key):
		_cells[key] = {layers = [], images = [], varies = false, material = ShaderMaterial.new()}
	return _cells[key]


func _add_cell(key: Vector3i, shader: Shader) -> void:
	var cell: Dictionary = _cells[key]
	var corner: Vector2 = Vector2(key.x, key.y) * _map.chunk
	var square := Shapes.rectangle(Vector2.ZERO,
			Vector2(minf(_map.chunk, _map.width - corner.x), minf(_map.chunk, _map.height - corner.y)))
	square.position = corner
	square.light_mask = MASK
	square.material = cell.material
	cell.material.shader = shader
	cell.material.set_shader_parameter("padding", _map.padding)
	cell.material.set_shader_parameter("count", cell.layers.size())
	if not cell.images.is_empty():
		var images: Array[Image] = []
		images.assign(cell.images)
		var stack := Texture2DArray.new()
		stack.create_from_images(images)
		cell.material.set_shader_parameter("layers", stack)
	node.add_child(square)


func gain_of(layer: Dictionary) -> Color:
	var gain: Array = Shapes.row_at(layer.gain, _scene.time) if layer.has("gain") else [1, 1, 1]
	return Color(gain[0], gain[1], gain[2]) * layer.level


func update_gains() -> void:
	for key: Vector3i in _cells:
		var cell: Dictionary = _cells[key]
		if not is_stale and not cell.varies:
			continue
		var gains := PackedFloat32Array()
		for layer: Dictionary in cell.layers:
			var gain := gain_of(layer)
			gains.append_array([gain.r, gain.g, gain.b, layer.range])
		var ambient: Color = _scene.ambient if key.z == 0 else Color.BLACK
		cell.material.set_shader_parameter("gains", gains)
		cell.material.set_shader_parameter("ambient", Vector3(ambient.r, ambient.g, ambient.b))
	is_stale = false


## The linear light of the layers.
func baked_at(place: Vector2) -> Color:
	var pixel := Vector2i(((place - node.position) * _map.scale).floor()).clamp(
			Vector2i.ZERO, Vector2i(_map.width - 1, _map.height - 1))
	var key := Vector2i(Vector2(pixel) / _map.chunk)
	var cell: Dictionary = _cells[Vector3i(key.x, key.y, 0)]
	var sum := Color.BLACK
	for i in cell.layers.size():
		var stored: Color = cell.images[i].get_pixelv(pixel % int(_map.chunk) + Vector2i.ONE * int(_map.padding))
		sum += gain_of(cell.layers[i]) * (stored * cell.layers[i].range).srgb_to_linear()
	return sum
