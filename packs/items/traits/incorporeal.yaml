name: { en: Incorporeal, pt-BR: Incorpóreo }
type: trait
icon: spectre
description:
  en: "Steel goes through it as through fog: blows of any weapon do [half](rule:nature). Fire and lightning do not."
  pt-BR: "O aço passa por ele como pela neblina: golpes de qualquer arma causam a [metade](rule:nature). Fogo e raio, não."
effects:
  - noVitals: true
    against: { piercing: resistant, cutting: resistant, blunt: resistant, crushing: resistant }
    immunities: [grappled, prone, fuel, wet]
