package org.modwright.workbench.app;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.jface.action.GroupMarker;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.ICoolBarManager;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.action.ToolBarContributionItem;
import org.eclipse.jface.action.ToolBarManager;
import org.eclipse.ui.IWorkbenchActionConstants;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.actions.ActionFactory;
import org.eclipse.ui.actions.ContributionItemFactory;
import org.eclipse.ui.application.ActionBarAdvisor;
import org.eclipse.ui.application.IActionBarConfigurer;
import org.eclipse.ui.ide.IDEActionFactory;

/** The platform's actions, and the groups into which plugin.xml puts Modwright's commands. */
final class Menus extends ActionBarAdvisor {
    private final IWorkbenchWindow window;
    private final Map<ActionFactory, IAction> actions = new HashMap<>();

    Menus(IActionBarConfigurer configurer) {
        super(configurer);
        window = configurer.getWindowConfigurer().getWindow();
    }

    @Override
    protected void fillMenuBar(IMenuManager bar) {
        MenuManager file = menu(bar, "&File", IWorkbenchActionConstants.M_FILE);
        MenuManager create = menu(file, "&New", "new");
        create.add(ContributionItemFactory.NEW_WIZARD_SHORTLIST.create(window));
        group(file, IWorkbenchActionConstants.NEW_EXT);
        group(file, IWorkbenchActionConstants.CLOSE_EXT, ActionFactory.CLOSE, ActionFactory.CLOSE_ALL);
        group(
                file,
                IWorkbenchActionConstants.SAVE_EXT,
                ActionFactory.SAVE,
                ActionFactory.SAVE_AS,
                ActionFactory.SAVE_ALL,
                ActionFactory.REVERT);
        group(file, IWorkbenchActionConstants.MB_ADDITIONS, ActionFactory.RENAME, ActionFactory.REFRESH);
        group(file, IWorkbenchActionConstants.FILE_END, ActionFactory.QUIT);

        MenuManager edit = menu(bar, "&Edit", IWorkbenchActionConstants.M_EDIT);
        group(edit, IWorkbenchActionConstants.UNDO_EXT, ActionFactory.UNDO, ActionFactory.REDO);
        group(
                edit,
                IWorkbenchActionConstants.CUT_EXT,
                ActionFactory.CUT,
                ActionFactory.COPY,
                ActionFactory.PASTE,
                ActionFactory.DELETE,
                ActionFactory.SELECT_ALL);
        group(edit, IWorkbenchActionConstants.FIND_EXT, ActionFactory.FIND);
        group(edit, IWorkbenchActionConstants.ADD_EXT);
        group(edit, IWorkbenchActionConstants.MB_ADDITIONS);
        group(edit, IWorkbenchActionConstants.EDIT_END);

        group(menu(bar, "&Source", "source"), IWorkbenchActionConstants.MB_ADDITIONS);

        MenuManager navigate = menu(bar, "&Navigate", IWorkbenchActionConstants.M_NAVIGATE);
        group(navigate, IWorkbenchActionConstants.OPEN_EXT);
        group(navigate, IWorkbenchActionConstants.SHOW_EXT, ActionFactory.NEXT, ActionFactory.PREVIOUS);
        group(navigate, IWorkbenchActionConstants.MB_ADDITIONS);
        group(
                navigate,
                IWorkbenchActionConstants.NAV_END,
                ActionFactory.BACKWARD_HISTORY,
                ActionFactory.FORWARD_HISTORY);

        MenuManager project = menu(bar, "&Project", IWorkbenchActionConstants.M_PROJECT);
        group(
                project,
                IWorkbenchActionConstants.BUILD_EXT,
                IDEActionFactory.BUILD,
                IDEActionFactory.BUILD_AUTOMATICALLY);

        group(project, "play");

        MenuManager view = menu(bar, "&Window", IWorkbenchActionConstants.M_WINDOW);
        menu(view, "Show &View", "showView").add(ContributionItemFactory.VIEWS_SHORTLIST.create(window));
        group(view, "layout", ActionFactory.RESET_PERSPECTIVE);
        group(view, IWorkbenchActionConstants.MB_ADDITIONS, ActionFactory.PREFERENCES);

        MenuManager help = menu(bar, "&Help", IWorkbenchActionConstants.M_HELP);
        group(help, IWorkbenchActionConstants.HELP_START);
        group(help, IWorkbenchActionConstants.HELP_END, ActionFactory.ABOUT);
    }

    @Override
    protected void fillCoolBar(ICoolBarManager bar) {
        ToolBarManager file = new ToolBarManager();
        file.add(new GroupMarker(IWorkbenchActionConstants.NEW_GROUP));
        Stream.of(ActionFactory.SAVE, ActionFactory.SAVE_ALL).map(this::action).forEach(file::add);
        bar.add(new ToolBarContributionItem(file, IWorkbenchActionConstants.TOOLBAR_FILE));
        bar.add(new GroupMarker(IWorkbenchActionConstants.MB_ADDITIONS));
        ToolBarManager navigate = new ToolBarManager();
        navigate.add(new GroupMarker(IWorkbenchActionConstants.HISTORY_GROUP));
        Stream.of(ActionFactory.BACKWARD_HISTORY, ActionFactory.FORWARD_HISTORY)
                .map(this::action)
                .forEach(navigate::add);
        bar.add(new ToolBarContributionItem(navigate, IWorkbenchActionConstants.TOOLBAR_NAVIGATE));
        bar.add(new GroupMarker(IWorkbenchActionConstants.GROUP_EDITOR));
    }

    private static MenuManager menu(IMenuManager parent, String title, String id) {
        MenuManager menu = new MenuManager(title, id);
        parent.add(menu);
        return menu;
    }

    private void group(MenuManager menu, String name, ActionFactory... members) {
        menu.add(new Separator(name));
        Arrays.stream(members).map(this::action).forEach(menu::add);
    }

    private IAction action(ActionFactory factory) {
        return actions.computeIfAbsent(factory, unmade -> {
            IAction action = factory.create(window);
            register(action);
            return action;
        });
    }
}
