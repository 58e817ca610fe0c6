# Each folder is a static library that may use only those above it.
subdir('core')
subdir('search')
subdir('rating')
subdir('text')
subdir('render')
subdir('export')
subdir('cli')
subdir('app')
