name: { en: The Cheese Toll, pt-BR: O pedágio do queijo }
pages: [start, road, fight, miller, woods, quarry]
