# Written by Gloam: the lightmap. Each cell adds its layers up in a viewport, and again only when they change.
extends RefCounted

const Live := preload("gloam_live.gd")
const Shapes := preload("gloam_shapes.gd")
const SHADER := preload("gloam_light.gdshader")


class Cell extends Sprite2D:
	var layers := []
	var images: Array[Image] = []
	var varies := false
	var is_haze := false
	var _view := SubViewport.new()
	var _sum := ShaderMaterial.new()
	var _gains := PackedFloat32Array()

	func build(size: Vector2, padding: float, shader: Shader) -> void:
		_sum.shader = shader
		_sum.set_shader_parameter("count", layers.size())
		if not images.is_empty():
			var stack := Texture2DArray.new()
			stack.create_from_images(images)
			_sum.set_shader_parameter("layers", stack)
		var square := ColorRect.new()
		square.size = size + Vector2.ONE * 2 * padding
		square.material = _sum
		_view.size = square.size
		_view.disable_3d = true
		_view.add_child(square)
		add_child(_view)
		texture = _view.get_texture()
		centered = false
		region_enabled = true
		region_rect = Rect2(Vector2.ONE * padding, size)
		light_mask = Live.MASK

	func is_seen() -> bool:
		return get_viewport_rect().grow(64).intersects(get_global_transform_with_canvas() * get_rect())

	func add_up(gains: PackedFloat32Array, ambient: Color) -> void:
		var light := Vector3.ZERO if is_haze else Vector3(ambient.r, ambient.g, ambient.b)
		if gains != _gains or light != _sum.get_shader_parameter("ambient"):
			_gains = gains
			_sum.set_shader_parameter("gains", gains)
			_sum.set_shader_parameter("ambient", light)
			_view.render_target_update_mode = SubViewport.UPDATE_ONCE


var node := Node2D.new()
## Set when a layer's level or the ambient light changes.
var is_stale := true

var _scene: Node2D
var _map: Dictionary
## By column, row and pass: 0 for light, and 1 for haze.
var _cells := {}


func _init(scene: Node2D) -> void:
	_scene = scene
	_map = scene.data.lightmap
	node.position = Vector2(scene.data.x, scene.data.y)
	node.scale = Vector2.ONE / _map.scale
	node.texture_filter = CanvasItem.TEXTURE_FILTER_LINEAR if _map.smooth else CanvasItem.TEXTURE_FILTER_NEAREST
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
			cell.images.back().convert(Image.FORMAT_RGB8)
			cell.varies = cell.varies or layer.has("gain")
			most = maxi(most, cell.layers.size())

	var sum := Shader.new()
	sum.code = "#define LAYERS %d\n" % most + SHADER.code
	var multiply := ShaderMaterial.new()
	multiply.shader = SHADER
	var add := CanvasItemMaterial.new()
	add.blend_mode = CanvasItemMaterial.BLEND_MODE_ADD
	add.light_mode = CanvasItemMaterial.LIGHT_MODE_UNSHADED
	for cell: Cell in _cells.values():
		var rest := Vector2(_map.width, _map.height) - cell.position
		cell.build(rest.clamp(Vector2.ZERO, Vector2.ONE * _map.chunk), _map.padding, sum)
		cell.material = add if cell.is_haze else multiply
		node.add_child(cell)


func _cell(key: Vector3i) -> Cell:
	if not _cells.has(key):
		_cells[key] = Cell.new()
		_cells[key].position = Vector2(key.x, key.y) * _map.chunk
		_cells[key].is_haze = key.z == 1
	return _cells[key]


func gain_of(layer: Dictionary) -> Color:
	var gain: Array = Shapes.row_at(layer.gain, _scene.time) if layer.has("gain") else [1, 1, 1]
	return Color(gain[0], gain[1], gain[2]) * layer.level


func update_gains() -> void:
	for cell: Cell in _cells.values():
		if is_stale or (cell.varies and cell.is_seen()):
			var gains := PackedFloat32Array()
			for layer: Dictionary in cell.layers:
				var gain := gain_of(layer)
				gains.append_array([gain.r, gain.g, gain.b, layer.range])
			cell.add_up(gains, _scene.ambient)
	is_stale = false


## The linear light of the layers.
func baked_at(place: Vector2) -> Color:
	var pixel := Vector2i(((place - node.position) * _map.scale).floor()).clamp(
			Vector2i.ZERO, Vector2i(_map.width - 1, _map.height - 1))
	var key := Vector2i(Vector2(pixel) / _map.chunk)
	var cell: Cell = _cells[Vector3i(key.x, key.y, 0)]
	var sum := Color.BLACK
	for i in cell.layers.size():
		var stored: Color = cell.images[i].get_pixelv(pixel % int(_map.chunk) + Vector2i.ONE * int(_map.padding))
		sum += gain_of(cell.layers[i]) * (stored * cell.layers[i].range).srgb_to_linear()
	return sum
