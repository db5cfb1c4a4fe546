### The faces that a person can choose, as a screen reader names them.

face-yours = Your face
face-none = The letters of your name
face-fox = Fox
face-cat = Cat
face-dog = Dog
face-bear = Bear
face-panda = Panda
face-rabbit = Rabbit
face-frog = Frog
face-owl = Owl
face-pig = Pig
face-penguin = Penguin
face-lion = Lion
face-koala = Koala
face-chick = Chick
face-octopus = Octopus
face-ghost = Ghost
face-alien = Alien
