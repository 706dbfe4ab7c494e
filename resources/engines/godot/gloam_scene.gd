# Written by Gloam: an exported scene, and all that a game calls. Places are in this node's own coordinates.
extends Node2D

signal control_lost(pad: Dictionary)
signal control_returned
## The last member is down, and the line can form again.
signal landed

const Effects := preload("gloam_effects.gd")
const Jumps := preload("gloam_jumps.gd")
const Light := preload("gloam_light.gd")
const Live := preload("gloam_live.gd")
const Shapes := preload("gloam_shapes.gd")

## Values of z_index. Light falls on all that is below LIGHT_Z. An actor tinted by light_at goes at TINTED_Z.
const LIGHT_Z := 1000
const TINTED_Z := 1010
const GLOW_Z := 1020
const SILHOUETTE_Z := 1030

@export var manifest: JSON

var data: Dictionary
## In frames.
var time := 0.0
## Linear.
var ambient: Color:
	set(value):
		ambient = value
		_light.is_stale = true
var lights := []
var casters := []
var flipbooks := []
var bolts := []

var _light: Light
var _jumps: Jumps
var _silhouette: Node2D
## The lights and casters that came with a track.
var _tracked := []


func _ready() -> void:
	process_priority = 100  # After the player has moved.
	data = manifest.data.duplicate(true)
	data.silhouette = data.get("silhouette", {threshold = 0.07, rim = 0.45, lit = false, darken = -1.0})
	for area: Dictionary in data.pads + data.wind_zones:
		area.sides = Shapes.sides_of(area.rings)
	_light = Light.new(self)
	_add(_light.node, [], LIGHT_Z)
	ambient = _color_of(data.lightmap.ambient)
	_silhouette = _add(Effects.silhouette_over(Rect2(data.x, data.y, data.width, data.height)), [], SILHOUETTE_Z)
	for book: Dictionary in data.flipbooks:
		book.node = _add(Effects.Flipbook.new(self, book), flipbooks, 0 if book.lit else GLOW_Z)
	for entry: Dictionary in data.lights:
		entry.node = add_light(Vector2(entry.x, entry.y), entry.radius, _color_of(entry.color), entry.falloff, entry.cone)
		entry.node.rotation_degrees = entry.angle
		entry.node.track = entry.get("track", {})
	for entry: Dictionary in data.casters:
		entry.node = _add(Live.Caster.new(entry.rings, entry.glass), casters, 0)
		entry.node.position = Vector2(entry.x, entry.y)
		entry.node.lit = entry.lit
		entry.node.live = entry.live
		entry.node.track = entry.get("track", {})
	_tracked = (lights + casters).filter(func(thing: Node2D) -> bool: return not thing.track.is_empty())
	set_party([])
	update(0)


func _process(delta: float) -> void:
	update(delta)


## Runs by itself, unless set_process(false) leaves it to the game. Clear a node's `track` to take it over.
func update(seconds: float) -> void:
	time += seconds * data.fps
	if data.lightmap.has("ambient_track"):
		ambient = _color_of(Shapes.row_at(data.lightmap.ambient_track, time))
	if data.silhouette.has("track"):
		data.silhouette.darken = Shapes.row_at(data.silhouette.track, time)[0]
	for thing: Node2D in _tracked:
		if thing.track.is_empty():
			continue
		var row := Shapes.row_at(thing.track, time)
		thing.position = Vector2(row[0], row[1])
		thing.rotation_degrees = row[2]
		if thing is Live.Lamp:
			thing.radius = row[3]
			thing.linear_color = _color_of(row.slice(4))
		else:
			thing.visible = row[3] > 0
	for book: Effects.Flipbook in flipbooks:
		book.show_at(time)
	for bolt: Effects.Bolt in bolts:
		bolt.show_at(time / data.fps)
	Effects.show_silhouette(_silhouette, data.silhouette)
	_light.node.visible = data.silhouette.lit or not _silhouette.visible
	_light.update_gains()
	_jumps.update_jumps()


## By name or id: a node of "lights", "casters" or "flipbooks", or an entry of "markers", "pads" or "wind_zones".
func find(list: String, wanted: String) -> Variant:
	for entry: Dictionary in data[list]:
		if entry.name == wanted or entry.id == wanted:
			return entry.get("node", entry)
	return null


## 0 is off, and 1 is as it was baked.
func set_layer(wanted: String, level: float) -> void:
	for layer: Dictionary in data.layers:
		if layer.name == wanted or (layer.light == wanted and wanted != ""):
			layer.level = maxf(level, 0)
	_light.is_stale = true


## The colour to tint an actor with whose feet are at x, y.
func light_at(x: float, y: float) -> Color:
	var place := Vector2(x, y)
	var sum := ambient + _light.baked_at(place)
	for lamp: Live.Lamp in lights:
		var strength := lamp.strength_at(lamp.transform.affine_inverse() * place / maxf(lamp.radius, 0.01))
		if lamp.enabled and lamp.visible and strength > 0 and not _is_shadowed(lamp.position, place):
			sum += lamp.linear_color * strength
	return Color(sum, 1).clamp().linear_to_srgb()


## `color` is linear, and may pass 1. The result is a PointLight2D, with a `radius` and a `linear_color`.
func add_light(place: Vector2, radius: float, color: Color, falloff := [0, 0, 1, 0], cone := [360, 360]) -> Live.Lamp:
	var lamp := Live.Lamp.new(falloff, cone)
	lamp.position = place
	lamp.radius = radius
	lamp.linear_color = color
	return _add(lamp, lights, 0)


## `ring` is x, y, x, y... around its place, clockwise. Move, turn or hide the result at any time.
func add_caster(place: Vector2, ring: Array) -> Live.Caster:
	var caster := Live.Caster.new([ring], false)
	caster.position = place
	return _add(caster, casters, 0)


## Lightning, until it is removed. Change the result's `from` or `to` at any time.
func add_bolt(from: Vector2, to: Vector2) -> Effects.Bolt:
	var bolt := Effects.Bolt.new()
	bolt.from = from
	bolt.to = to
	return _add(bolt, bolts, GLOW_Z)


func remove(thing: Node2D) -> void:
	for list: Array in [lights, casters, bolts, _tracked]:
		list.erase(thing)
	thing.queue_free()


## Starts a flipbook from its first frame.
func play(wanted: String) -> void:
	var book: Effects.Flipbook = find("flipbooks", wanted)
	book.visible = true
	book.start = time


## Below 0 it is off.
func set_silhouette(darken: float) -> void:
	data.silhouette.darken = darken
	data.silhouette.erase("track")


func is_solid(x: float, y: float) -> bool:
	return casters.any(func(caster: Live.Caster) -> bool: return caster.contains(Vector2(x, y)))


## In pixels a second squared, without gusts.
func wind_at(x: float, y: float) -> Vector2:
	var wind := Vector2.ZERO
	for zone: Dictionary in data.wind_zones:
		if Shapes.contains(zone.sides, x, y):
			wind += Vector2(zone.acceleration[0], zone.acceleration[1])
	return wind


## The game's own nodes, the leader first. A jump moves them, and sets `height` and `jumping` if they have those.
## Call it again after a teleport, or the leader steps on every pad on the way; and before an actor is freed.
func set_party(actors: Array) -> void:
	_jumps = Jumps.new(self, actors)


## Fires a pad now, wherever the party stands.
func jump(wanted: String) -> void:
	_jumps.launch(find("pads", wanted))


func has_control() -> bool:
	return _jumps.in_control


func image(file: String) -> Texture2D:
	return load(manifest.resource_path.get_base_dir().path_join(file))


func _is_shadowed(light: Vector2, place: Vector2) -> bool:
	return casters.any(func(caster: Live.Caster) -> bool: return caster.blocks(light, place))


func _add(node: Node2D, list: Array, z: int) -> Node2D:
	node.z_index = z
	list.append(node)
	add_child(node, false, INTERNAL_MODE_FRONT)  # Behind the game's own children.
	return node


static func _color_of(rgb: Array) -> Color:
	return Color(rgb[0], rgb[1], rgb[2])
