# A game that does what steps.txt says with an exported scene. Each answer is a line of numbers after "=".
extends SceneTree


class Actor extends Node2D:
	var height := 0.0


var view := SubViewport.new()
var scene: Node2D
var lantern: Node2D
var player: Node2D
var party := []
var signals := [0, 0, 0]


func _initialize() -> void:
	view.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	root.add_child(view)
	await process_frame
	for line in FileAccess.get_file_as_string("res://steps.txt").split("\n", false):
		await run(line.split("\t"))
	quit()


func answer(numbers: Array) -> void:
	print("= ", " ".join(numbers.map(func(number: float) -> String: return "%.6f" % number)))


func count(index: int) -> void:
	signals[index] += 1


func run(words: PackedStringArray) -> void:
	var n := Array(words.slice(1)).map(func(word: String) -> float: return word.to_float())
	match words[0]:
		"load":
			scene = load("res://levels/deep/%s.tscn" % words[1]).instantiate()
			view.add_child(scene)
			scene.set_process(false)
			scene.position = -Vector2(scene.data.x, scene.data.y)
			view.size = Vector2i(scene.data.width, scene.data.height)
			scene.control_lost.connect(count.bind(0).unbind(1))
			scene.control_returned.connect(count.bind(1))
			scene.landed.connect(count.bind(2))
		"update": scene.update(n[0])
		"layer": scene.set_layer(words[1], n[1])
		"caster": scene.find("casters", words[1]).visible = n[1] > 0
		"box": scene.add_caster(Vector2(n[0], n[1]), [-n[2], -n[2], n[2], -n[2], n[2], n[2], -n[2], n[2]])
		"bolt": scene.add_bolt(Vector2(n[0], n[1]), Vector2(n[2], n[3]))
		"silhouette": scene.set_silhouette(n[0])
		"jump": scene.jump(words[1])
		"play": scene.play(words[1])
		"move": party[0].global_position = scene.to_global(Vector2(n[0], n[1]))
		"light_at":
			var color: Color = scene.light_at(n[0], n[1])
			answer([color.r, color.g, color.b])
		"wind_at": answer([scene.wind_at(n[0], n[1]).x, scene.wind_at(n[0], n[1]).y])
		"signals": answer(signals)
		"player":
			if not player:
				player = scene.Shapes.rectangle(Vector2(-4, -16), Vector2(8, 16))
				player.z_index = scene.TINTED_Z
				scene.add_child(player)
			player.position = Vector2(n[0], n[1])
		"lantern":
			if lantern:
				scene.remove(lantern)
			lantern = scene.add_light(Vector2(n[0], n[1]), n[2], Color.WHITE)
			await process_frame
		"party":
			party = []
			for i in range(0, n.size(), 2):
				party.append(Actor.new())
				view.add_child(party.back())
				party.back().global_position = scene.to_global(Vector2(n[i], n[i + 1]))
			scene.set_party(party)
		"poses":
			var numbers := [float(scene.has_control())]
			for actor: Actor in party:
				var place := scene.to_local(actor.global_position)
				numbers += [place.x, place.y, actor.height]
			answer(numbers)
		"strand":
			var dice := n.slice(4)
			var numbers := []
			var roll := func() -> float: return dice.pop_front()
			for point: Vector2 in scene.Effects.Bolt.strand_of(Vector2(n[0], n[1]), Vector2(n[2], n[3]), roll):
				numbers += [point.x, point.y]
			answer(numbers)
		"shot":
			scene.update(0)
			if player:
				player.modulate = scene.light_at(player.position.x, player.position.y)
			await process_frame
			await RenderingServer.frame_post_draw
			view.get_texture().get_image().save_png("res://%s.png" % words[1])
		"time":
			var ground: Node2D = scene.Shapes.rectangle(-scene.position, view.size)
			scene.add_child(ground)
			var best := INF
			for _frame in 10:
				var start := Time.get_ticks_usec()
				scene.update(1.0 / 60)
				await RenderingServer.frame_post_draw
				view.get_texture().get_image()
				best = minf(best, Time.get_ticks_usec() - start)
			answer([best / 1000])
