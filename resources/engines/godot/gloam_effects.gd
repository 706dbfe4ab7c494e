# Written by Gloam: flipbooks, lightning and the silhouette.
extends RefCounted

const Shapes := preload("gloam_shapes.gd")


class Flipbook extends Sprite2D:
	## The scene's time at its first frame.
	var start := 0.0
	var _book: Dictionary
	var _pages := []

	func _init(scene: Node2D, book: Dictionary) -> void:
		_book = book
		_pages = book.pages.map(scene.image)
		position = Vector2(book.x, book.y)
		scale = Vector2.ONE / book.scale
		centered = false
		region_enabled = true
		texture_filter = TEXTURE_FILTER_LINEAR if book.scale < 1 else TEXTURE_FILTER_NEAREST
		material = CanvasItemMaterial.new()
		# Exact for additive frames too, which have no alpha.
		material.blend_mode = CanvasItemMaterial.BLEND_MODE_PREMULT_ALPHA

	func show_at(time: float) -> void:
		var row := Shapes.row_at(_book, time - start)
		texture = _pages[int(row[0])]
		region_rect = Rect2(row[1], row[2], _book.width, _book.height)


class Bolt extends Node2D:
	const MOST_STEPS := 1666

	var from: Vector2
	var to: Vector2
	var _redraw := 0

	## One strand. It steps 5 to 15 px, and strays most in the middle. `random` gives 0 to 1.
	static func strand_of(start: Vector2, end: Vector2, random: Callable) -> PackedVector2Array:
		var length := start.distance_to(end)
		if length == 0:
			return []
		var shortest := maxf(5, length / MOST_STEPS)
		var along := (end - start) / length
		var points := PackedVector2Array([start])
		var done := 0.0
		while length - done > 3 * shortest and points.size() < MOST_STEPS:
			var stride: float = shortest * (1 + 2 * random.call())
			done += (length - done) / 2 if length - done - stride < shortest else stride
			var side := -1 if random.call() < 0.5 else 1
			var offset: float = side * (3 + 17 * random.call() * sin(PI * done / length))
			points.append(start + along * done + Vector2(-along.y, along.x) * offset)
		points.append(end)
		return points

	## Three strands, new 15 times a second.
	func show_at(seconds: float) -> void:
		_redraw = floori(seconds * 15)
		queue_redraw()

	func _draw() -> void:
		var dice := RandomNumberGenerator.new()
		dice.seed = hash([get_index(), _redraw])
		for _strand in 3:
			var points := strand_of(from, to, dice.randf)
			for stroke: Array in [[3.7, 0.3], [1.3, 0.7]]:
				for i in range(1, points.size()):
					draw_line(points[i - 1], points[i], Color("eef0ff", stroke[1]), stroke[0])


static func silhouette_over(area: Rect2) -> Node2D:
	var node := Shapes.rectangle(area.position, area.size)
	node.material = ShaderMaterial.new()
	node.material.shader = preload("gloam_silhouette.gdshader")
	return node


static func show_silhouette(node: Node2D, look: Dictionary) -> void:
	node.visible = look.darken >= 0
	node.material.set_shader_parameter("look",
			Vector3(ceilf(look.threshold * 255000 - 1e-6), look.rim, maxf(1 - look.darken / 2, 0.2)))
