# Builds levels with Godot's own classes and has Godot save them, so that they are in its true format. Beside each
# NAME.tscn it leaves NAME.png, Godot's picture of AREA, and NAME_solid.png, white where its physics finds a body.
extends SceneTree

const AREA := Rect2i(-128, -128, 512, 448)
const FLIP_H := TileSetAtlasSource.TRANSFORM_FLIP_H

var sheet: Texture2D
var random := RandomNumberGenerator.new()


func _initialize() -> void:
	random.seed = 1
	sheet = ImageTexture.create_from_image(Image.load_from_file("res://sheet.png"))
	sheet.take_over_path("res://sheet.png")
	var levels := {"tiles": tiles(), "old_tile_map": old_tile_map(), "sprites": sprites(), "instances": instances(),
		"y_sort": y_sort(), "bodies": bodies()}
	for shape in 4:
		levels["shape_%d" % shape] = layouts(shape)
	for title in levels:
		save(levels[title], title)
		await photograph(title)
	quit()


func add(parent: Node, child: Node, properties := {}) -> Node:
	for key in properties:
		child.set(key, properties[key])
	parent.add_child(child, true)
	return child


func made(resource: Resource, properties: Dictionary) -> Resource:
	for key in properties:
		resource.set(key, properties[key])
	return resource


func own(node: Node, top: Node) -> void:
	for child in node.get_children():
		if child.owner == null:
			child.owner = top
		own(child, top)


func save(top: Node, title: String) -> PackedScene:
	top.name = title
	own(top, top)
	var scene := PackedScene.new()
	scene.pack(top)
	ResourceSaver.save(scene, "res://%s.tscn" % title)
	top.free()
	return load("res://%s.tscn" % title)


func photograph(title: String) -> void:
	var view := SubViewport.new()
	add(root, view, {"size": AREA.size, "transparent_bg": true, "render_target_update_mode": SubViewport.UPDATE_ALWAYS,
		"canvas_item_default_texture_filter": Viewport.DEFAULT_CANVAS_ITEM_TEXTURE_FILTER_NEAREST})
	view.add_child(load("res://%s.tscn" % title).instantiate())
	await process_frame
	view.canvas_transform = Transform2D(0, -AREA.position)
	await physics_frame
	await physics_frame
	await RenderingServer.frame_post_draw
	view.get_texture().get_image().save_png("res://%s.png" % title)

	var solid := Image.create(AREA.size.x / 4, AREA.size.y / 4, false, Image.FORMAT_L8)
	var query := PhysicsPointQueryParameters2D.new()
	for y in solid.get_height():
		for x in solid.get_width():
			query.position = Vector2(AREA.position) + Vector2(x * 4 + 1.3, y * 4 + 2.2)
			if view.find_world_2d().direct_space_state.intersect_point(query, 1):
				solid.set_pixel(x, y, Color.WHITE)
	solid.save_png("res://%s_solid.png" % title)
	view.queue_free()


func tile_set(size := Vector2i(16, 16)) -> TileSet:
	var result: TileSet = made(TileSet.new(), {"tile_size": size})
	result.add_physics_layer()
	var atlas: TileSetAtlasSource = made(TileSetAtlasSource.new(), {"texture": sheet})
	result.add_source(atlas, 0)
	for i in 16:
		atlas.create_tile(Vector2i(i % 4, i / 4))
	var outlines := [[Vector2(-8, -8), Vector2(8, -8), Vector2(8, 8), Vector2(-8, 8)],
		[Vector2(-8, 8), Vector2(8, 0), Vector2(8, 8)]]
	for i in 2:
		atlas.get_tile_data(Vector2i(i, 0), 0).add_collision_polygon(0)
		atlas.get_tile_data(Vector2i(i, 0), 0).set_collision_polygon_points(0, 0, outlines[i])
	return result


func scatter(layer: TileMapLayer, cells: Rect2i, flips := true) -> void:
	for y in range(cells.position.y, cells.end.y):
		for x in range(cells.position.x, cells.end.x):
			var id := random.randi() % 16
			layer.set_cell(Vector2i(x, y), 0, Vector2i(id % 4, id / 4), random.randi() % 8 * FLIP_H if flips else 0)


func tiles() -> Node:
	var top := Node2D.new()
	var shared := tile_set()
	var atlas: TileSetAtlasSource = shared.get_source(0)
	atlas.create_alternative_tile(Vector2i(2, 3), 1)
	var data := atlas.get_tile_data(Vector2i(2, 3), 1)
	data.flip_h = true
	data.transpose = true
	data.texture_origin = Vector2i(3, -5)
	data.modulate = Color(1, 0.6, 0.2)
	data.z_index = 1
	var spaced: TileSetAtlasSource = made(TileSetAtlasSource.new(), {"texture": sheet, "margins": Vector2i(3, 1),
		"separation": Vector2i(2, 4), "texture_region_size": Vector2i(10, 12)})
	shared.add_source(spaced, 5)
	spaced.create_tile(Vector2i(1, 1), Vector2i(2, 1))
	ResourceSaver.save(shared, "res://tiles.tres")
	shared.take_over_path("res://tiles.tres")

	var ground: TileMapLayer = add(top, TileMapLayer.new(), {"tile_set": shared, "position": Vector2(3, -2)})
	scatter(ground, Rect2i(-6, -5, 24, 14))
	for i in 8:
		ground.set_cell(Vector2i(2 * i - 4, 0), 0, Vector2i(2, 3), 1 + i * FLIP_H)
		ground.set_cell(Vector2i(3 * i - 5, 3), 5, Vector2i(1, 1), i * FLIP_H)
	scatter(add(top, TileMapLayer.new(), {"tile_set": shared, "modulate": Color(0.4, 1, 1, 0.6)}), Rect2i(0, 0, 5, 5))
	scatter(add(top, TileMapLayer.new(), {"tile_set": shared, "position": Vector2(200, 180), "scale": Vector2(2, 2),
		"rotation_degrees": 90}), Rect2i(0, 0, 4, 4))
	scatter(add(top, TileMapLayer.new(), {"tile_set": shared, "visible": false}), Rect2i(-7, 11, 4, 4))
	scatter(add(top, TileMapLayer.new(), {"tile_set": shared, "enabled": false}), Rect2i(15, 12, 4, 4))
	return top


func old_tile_map() -> Node:
	var top := Node2D.new()
	var map: TileMap = add(top, TileMap.new(), {"tile_set": tile_set(), "position": Vector2(10, 20)})
	map.add_layer(1)
	map.add_layer(2)
	map.set_layer_modulate(1, Color(1, 0.4, 0.4))
	map.set_layer_z_index(2, -1)
	for i in 300:
		map.set_cell(i % 3, Vector2i(random.randi() % 14 - 6, random.randi() % 14 - 6), 0, Vector2i(i % 4, i / 4 % 4),
			random.randi() % 8 * FLIP_H)
	return top


func layouts(shape: int) -> Node:
	var top := Node2D.new()
	for i in 12:
		var cells: TileSet = made(tile_set(Vector2i(16, 8) if shape else Vector2i(12, 10)), {"tile_shape": shape, "tile_layout": i % 6,
			"tile_offset_axis": i / 6})
		scatter(add(top, TileMapLayer.new(), {"tile_set": cells, "rendering_quadrant_size": 2,
			"position": Vector2(i % 4 * 120 - 60, i / 4 * 130 - 50)}), Rect2i(-2, -2, 4, 4))
	return top


func sprite(parent: Node, properties: Dictionary) -> Node:
	return add(parent, Sprite2D.new(), {"texture": sheet}.merged(properties, true))


func sprites() -> Node:
	var top := Node2D.new()
	var part := made(AtlasTexture.new(), {"atlas": sheet, "region": Rect2(16, 40, 30, 20), "margin": Rect2(2, 4, 6, 8)})
	sprite(top, {"z_index": 2, "flip_h": true})
	sprite(top, {"position": Vector2(20, 10), "centered": false, "offset": Vector2(-4, 6), "flip_v": true})
	sprite(top, {"position": Vector2(120, -60), "hframes": 4, "vframes": 2, "frame": 6, "scale": Vector2(3, -2)})
	sprite(top, {"position": Vector2(200, -60), "region_enabled": true, "region_rect": Rect2(8, 20, 40, 30)})
	sprite(top, {"position": Vector2(260, 60), "region_enabled": true, "region_rect": Rect2(-10, 5, 150, 80),
		"texture_repeat": CanvasItem.TEXTURE_REPEAT_ENABLED})
	sprite(top, {"position": Vector2(-80, -80), "texture": part})
	var parent := sprite(top, {"position": Vector2(0, 180), "rotation_degrees": -90, "modulate": Color(1, 0.6, 1),
		"self_modulate": Color(0.4, 1, 1), "z_index": 3})
	sprite(parent, {"position": Vector2(20, 30), "show_behind_parent": true})
	sprite(parent, {"position": Vector2(-30, 20), "z_as_relative": false, "z_index": 1})
	sprite(add(parent, Node.new()), {"position": Vector2(140, 180)})
	sprite(parent, {"position": Vector2(160, 200), "top_level": true})
	sprite(sprite(top, {"visible": false}), {"position": Vector2(300, 260)})

	var frames := SpriteFrames.new()
	frames.add_frame("default", sheet)
	frames.add_animation("burn")
	frames.add_frame("burn", part)
	frames.add_frame("burn", sheet)
	add(top, AnimatedSprite2D.new(), {"sprite_frames": frames, "animation": "burn", "position": Vector2(280, 180)})
	add(top, ColorRect.new(), {"position": Vector2(-100, 260), "size": Vector2(70, 20), "color": Color(0.2, 0.4, 0.8)})
	add(top, Polygon2D.new(), {"position": Vector2(60, 260), "color": Color(0.8, 0.4, 0.2),
		"polygon": [Vector2(0, 0), Vector2(40, 0), Vector2(40, 10), Vector2(8, 10), Vector2(8, 30), Vector2(0, 30)]})
	return top


func instances() -> Node:
	var lamp := Node2D.new()
	sprite(lamp, {"name": "Flame", "hframes": 4, "vframes": 4, "frame": 13, "position": Vector2(0, -4)})
	var torch := save(lamp, "torch")
	var pair := Node2D.new()
	for x in [0, 20]:
		add(pair, torch.instantiate(PackedScene.GEN_EDIT_STATE_INSTANCE), {"position": Vector2(x, 0)})
	var sconce := save(pair, "sconce")

	var top := Node2D.new()
	add(top, sconce.instantiate(PackedScene.GEN_EDIT_STATE_INSTANCE), {"position": Vector2(40, 8), "scale": Vector2(2, 2)})
	var edited := add(top, torch.instantiate(PackedScene.GEN_EDIT_STATE_INSTANCE), {"position": Vector2(-50, 60)})
	edited.owner = top
	top.set_editable_instance(edited, true)
	edited.get_node("Flame").frame = 2
	sprite(edited.get_node("Flame"), {"position": Vector2(0, 50)})

	var painted := tile_set()
	var scenes := TileSetScenesCollectionSource.new()
	painted.add_source(scenes, 1)
	var layer: TileMapLayer = add(top, TileMapLayer.new(), {"tile_set": painted})
	scatter(layer, Rect2i(8, 8, 3, 3))
	layer.set_cell(Vector2i(9, 9), 1, Vector2i.ZERO, scenes.create_scene_tile(torch))
	return top


func y_sort() -> Node:
	var top := Node2D.new()
	top.y_sort_enabled = true
	var crowded := tile_set(Vector2i(12, 10))
	crowded.get_source(0).get_tile_data(Vector2i(1, 1), 0).y_sort_origin = 25
	scatter(add(top, TileMapLayer.new(), {"tile_set": crowded, "y_sort_enabled": true}), Rect2i(0, 0, 14, 18), false)
	var sorted := add(top, Node2D.new(), {"y_sort_enabled": true, "position": Vector2(0, 30)})
	var unsorted := add(top, Node2D.new(), {"position": Vector2(0, 91)})
	for i in 12:
		sprite([top, sorted, unsorted][i % 3], {"position": Vector2(i * 20, 133 - i * 10)})
	return top


func bodies() -> Node:
	var top := Node2D.new()
	sprite(top, {"position": Vector2(100, 100), "scale": Vector2(6, 6)})
	var body := add(top, StaticBody2D.new(), {"position": Vector2(20, 10), "rotation_degrees": 20})
	var shapes := [made(RectangleShape2D.new(), {"size": Vector2(50, 30)}), made(CircleShape2D.new(), {"radius": 22}),
		made(CapsuleShape2D.new(), {"radius": 12, "height": 70}), RectangleShape2D.new(),
		made(ConvexPolygonShape2D.new(), {"points": [Vector2(0, 0), Vector2(40, 10), Vector2(5, 35)]})]
	for i in shapes.size():
		add(body, CollisionShape2D.new(), {"shape": shapes[i], "position": Vector2(i * 60 - 40, 0)})
	add(body, CollisionShape2D.new(), {"shape": shapes[0], "position": Vector2(0, 80), "disabled": true})
	add(body, CollisionPolygon2D.new(), {"position": Vector2(100, 90),
		"polygon": [Vector2(0, 0), Vector2(60, 0), Vector2(20, 20), Vector2(0, 70)]})
	add(add(top, Area2D.new(), {"position": Vector2(0, 200)}), CollisionShape2D.new(), {"shape": shapes[0]})
	return top
